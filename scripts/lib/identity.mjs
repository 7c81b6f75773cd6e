import { parseArgs } from 'node:util';

const OPTIONS = { publisher: { type: 'string' }, repository: { type: 'string' } };
/** vsce knows where a repository serves its pictures only on these two hosts. */
const REPOSITORY = /^https:\/\/(github|gitlab)\.com\/[^/]+\/[^/]+/;

/** The fields of the manifest that a command line names. vsce checks the form of the publisher's id. */
export function identityFrom(args) {
  const { values } = parseArgs({ args, options: OPTIONS });
  if ('repository' in values && !REPOSITORY.test(values.repository)) {
    throw new Error('The repository must be on GitHub or GitLab, as in https://github.com/OWNER/NAME.');
  }
  return { ...values };
}
