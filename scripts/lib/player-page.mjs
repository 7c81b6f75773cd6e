const MARKED_PART = /^<!-- (clone only|needs a repository) -->\s*(.*?)^<!-- end -->\s*/gms;

/**
 * The extension's page in the editor: the README without its parts for a clone. That page shows only pictures
 * from the web, and cannot follow a link to a file, so those stay only if vsce can point them at a repository.
 */
export const playerPage = (readme, { repository }) =>
  readme.replace(MARKED_PART, (_, mark, part) => (mark === 'needs a repository' && repository ? part : ''));
