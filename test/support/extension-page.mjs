import assert from 'node:assert/strict';

/** Opens the extension's own page in the editor, which is no use for a link to a file or a picture in one. */
export async function assertWholePage(window) {
  await window.page.locator('.activitybar .codicon-extensions-view-icon').click();
  await window.page.locator('.extension-list-item .name', { hasText: 'Crescent Solitaire' }).first().click();
  const page = await window.webview('h1:text-is("Crescent Solitaire")');
  assert.match(await page.locator('body').innerText(), /Crescent: New Deal.*licence/s);
  const broken = await page.evaluate(() => [
    ...[...document.images].filter((image) => image.naturalWidth === 0).map((image) => image.alt),
    ...[...document.querySelectorAll('a')]
      .filter((link) => !/^(https:|#)/.test(link.getAttribute('href')))
      .map((link) => link.text),
  ]);
  assert.deepEqual(broken, []);
}
