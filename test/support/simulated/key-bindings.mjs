const MODIFIERS = ['ctrl', 'shift', 'alt', 'meta'];

function termHolds(term, context) {
  const match = /^(!?)([\w.]+)(?:\s*([=!]=)\s*'?([\w.-]+)'?)?$/.exec(term.trim());
  if (!match) throw new Error(`The simulated editor cannot read "${term}" in a when clause.`);
  const [, not, key, operator, value] = match;
  if (operator) return (String(context[key]) === value) === (operator === '==');
  return Boolean(context[key]) === !not;
}

/** Whether a `when` clause without brackets holds. */
export const holds = (when, context) =>
  !when || when.split('||').some((all) => all.split('&&').every((term) => termHolds(term, context)));

/** A letter goes by its key code, which is the Latin one on every layout; any other key goes by its place. */
function nameOf({ keyCode, code }) {
  const isLetter = keyCode >= 65 && keyCode <= 90;
  return (isLetter ? String.fromCharCode(keyCode) : code.replace(/^(Key|Digit|Arrow)/, '')).toLowerCase();
}

function isPressed(key, event) {
  const parts = key.toLowerCase().split('+');
  return (
    parts.at(-1) === nameOf(event) && MODIFIERS.every((name) => parts.includes(name) === event[`${name}Key`])
  );
}

/**
 * The binding that these presses run or, as a chord, begin. The last one wins, so the user's come after the
 * manifest's.
 */
export const bindingFor = (bindings, events, context) =>
  bindings.findLast(({ key, when }) => {
    const parts = key.split(' ');
    return events.every((event, at) => parts[at] && isPressed(parts[at], event)) && holds(when, context);
  });
