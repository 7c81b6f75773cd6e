import { join } from 'node:path';
import { tempDir } from '../../../scripts/lib/cleanup.mjs';
import { writeFolder } from '../../support/editor/folder.mjs';

/** A temporary folder with a space in its path. The files in it can be run. */
export const folderWith = (files) => writeFolder(join(tempDir('unit').path, 'a folder'), files, 0o755);
