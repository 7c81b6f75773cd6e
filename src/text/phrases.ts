/** A phrase for each reason that `Cause` can have. */
export type Phrases<Cause extends { reason: string }> = {
  readonly [Reason in Cause['reason']]: (cause: Cause & { reason: Reason }) => string;
};

export const phraseFor = <Cause extends { reason: string }>(phrases: Phrases<Cause>, cause: Cause): string =>
  phrases[cause.reason as Cause['reason']](cause);
