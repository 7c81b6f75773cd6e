const CLONE_ONLY = /^<!-- clone only -->\r?\n.*?^<!-- end -->\s*/gms;

/**
 * The extension's page in the editor: the README without its parts for a clone. That page shows only pictures
 * from the web, and cannot follow a link to a file.
 */
export const playerPage = (readme) => readme.replace(CLONE_ONLY, '');
