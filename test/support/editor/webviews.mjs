import { until } from '../../../scripts/lib/wait.mjs';

/** A webview's page is inside two frames. */
const OUTER = 'iframe.webview';
const INNER = '#active-frame';
export const WEBVIEW_BODY = [OUTER, INNER, 'body'];

/** A frame can go at any moment, and then has nothing to show. */
export const unlessGone = (frame, promise) =>
  promise.catch((error) =>
    frame.isDetached() || /context was destroyed|detached/i.test(error.message)
      ? undefined
      : Promise.reject(error),
  );

async function isShown(frame, selector) {
  const element = await frame.frameElement();
  return (await element.evaluate((node, wanted) => node.matches(wanted), selector)) && element.isVisible();
}

export async function visibleWebviews(page) {
  const frames = [];
  for (const outer of page.mainFrame().childFrames()) {
    if (!(await unlessGone(outer, isShown(outer, OUTER)))) continue;
    for (const inner of outer.childFrames()) {
      if (await unlessGone(inner, isShown(inner, INNER))) frames.push(inner);
    }
  }
  return frames;
}

export function findWebview(page, selector) {
  return until(`a visible webview with ${selector}`, async () => {
    for (const frame of await visibleWebviews(page)) {
      if (await unlessGone(frame, frame.locator(selector).count())) return frame;
    }
  });
}

const sizeOf = (frame) => frame.evaluate(() => ({ width: innerWidth, height: innerHeight }));

export const nextFrames = (frame) =>
  frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Grows or shrinks the window by what the webview lacks; beside another editor that takes several rounds. */
export async function resizeWebview(page, width, height) {
  const frame = await findWebview(page, 'body');
  await until(`the webview to be ${width}×${height}`, async () => {
    await nextFrames(frame);
    const size = await sizeOf(frame);
    if (size.width === width && size.height === height) return true;
    const viewport = page.viewportSize();
    await page.setViewportSize({
      width: viewport.width + width - size.width,
      height: viewport.height + height - size.height,
    });
    const laidOut = () =>
      document.querySelector('.monaco-grid-view .part.statusbar').offsetWidth === innerWidth;
    await page.waitForFunction(laidOut);
  });
}
