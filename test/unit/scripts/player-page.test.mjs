import assert from 'node:assert/strict';
import { playerPage } from '../../../scripts/lib/player-page.mjs';

describe("the extension's page", () => {
  const README = [
    'Title',
    '<!-- needs a repository -->',
    'Picture',
    '<!-- end -->',
    '<!-- clone only -->',
    'Scripts',
    '<!-- end -->',
    'Licence',
  ];

  for (const [ends, gap] of [
    ['LF', '\n\n'],
    ['CRLF', '\r\n\r\n'],
  ]) {
    const paragraphsFor = (manifest) => playerPage(README.join(gap), manifest).split(gap);

    it(`has no marked part without a repository (${ends})`, () => {
      assert.deepEqual(paragraphsFor({}), ['Title', 'Licence']);
    });

    it(`keeps the parts that need a repository once it has one (${ends})`, () => {
      const repository = { type: 'git', url: 'https://github.com/someone/crescent.git' };
      assert.deepEqual(paragraphsFor({ repository }), ['Title', 'Picture', 'Licence']);
    });
  }
});
