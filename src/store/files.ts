/** A folder that all windows share, without locks. Paths are `folder/name`; folders appear when needed. */
export interface Files {
  /** The names of the files in a folder; none if it does not exist. */
  list(folder: string): Promise<string[]>;
  /** Nothing if the file does not exist. */
  read(path: string): Promise<string | undefined>;
  /** Not atomic: a reader may see any first part of the text, and a kill may leave it so. */
  write(path: string, text: string): Promise<void>;
  /** Rejects if `from` is missing or `to` exists. */
  rename(from: string, to: string): Promise<void>;
  /** Does nothing if the file does not exist. */
  delete(path: string): Promise<void>;
}
