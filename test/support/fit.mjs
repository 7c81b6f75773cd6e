import assert from 'node:assert/strict';

/** Fails if a part of the table overflows, in a wide font or in the editor's usual one. Simulated editor only. */
export async function assertFits(table) {
  for (const font of ['wide', 'usual']) {
    await table.window.setFont(font);
    const parts = await table.overflowing();
    assert.deepEqual(parts, [], `In the ${font} font: ${parts.join(', ')}.\n${await table.text('.bar')}`);
  }
}

/** Runs in the page: the cards whose index is under 11 px high, or has a corner that is covered or cut off. */
export function unreadableCards() {
  const cards = [...document.querySelectorAll('.fan [data-card], .foundation .last')];
  const felt = document.querySelector('.felt').getBoundingClientRect();
  const isInside = ({ x, y }, box) =>
    x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  const areaOf = (face) =>
    face.hasAttribute('viewBox')
      ? face.viewBox.baseVal
      : new DOMRect(0, 0, face.clientWidth, face.clientHeight);
  // The browser's own hit test rounds to whole pixels, which is too coarse for the edge of a tilted card.
  const covers = ({ firstElementChild: face }, point) =>
    isInside(point.matrixTransform(face.getScreenCTM().inverse()), areaOf(face));
  const isReadable = (card, at) => {
    const index = card.querySelector('.index');
    const [box, toScreen] = [index.getBBox(), index.getScreenCTM()];
    const pointAt = (across, down) =>
      new DOMPoint(box.x + across * box.width, box.y + down * box.height).matrixTransform(toScreen);
    const shows = (point) =>
      isInside(point, felt) && !cards.slice(at + 1).some((later) => covers(later, point));
    const centre = pointAt(0.5, 0.5);
    return (
      box.height * Math.hypot(toScreen.a, toScreen.b) >= 11 &&
      [pointAt(0, 0), pointAt(1, 0), pointAt(0, 1), pointAt(1, 1)].every(shows) &&
      document.elementFromPoint(centre.x, centre.y)?.closest('[data-card]') === card
    );
  };
  const unreadable = cards.filter((card, at) => !isReadable(card, at));
  return { of: cards.length, unreadable: unreadable.map(({ dataset }) => dataset.at) };
}
