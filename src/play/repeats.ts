import type { Action } from '../protocol/actions';

/** The actions that go on under a held key or a run of clicks. Any other acts once. */
const REPEATABLE = ['undo', 'redo', 'stepForward', 'changeSpeed'];

/** The argument of a repeatable action from the second time on. */
export const REPEAT = 'repeat';

export const repeatOf = (name: string): Action | undefined =>
  REPEATABLE.includes(name) ? { name, argument: REPEAT } : undefined;
