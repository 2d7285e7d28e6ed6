// Sends one mouse or wheel event in each of 180 frames, on a position from a Quick game between two veteran bots.
import { inBrowser } from './support/browser.js';
import { builtPlay } from './support/built.js';
import { figure, spread } from './support/measure.js';
import { openSave, still } from './support/table.js';

export const about = 'the frames of a drag and of a zoom in Chromium, against 16.7 ms';

const FRAMES = 180;

/** In the page: moves the mouse or the wheel once in each frame, and gives the times between the frames. */
async function timeFrames({ gesture, frames }) {
  const frame = document.querySelector('[data-testid=board-frame]');
  const send = (type, more) => {
    const event = { clientX: 500, clientY: 400, bubbles: true, cancelable: true, view: window, ...more };
    frame.dispatchEvent(type === 'wheel' ? new WheelEvent(type, event) : new MouseEvent(type, event));
  };
  const [stamps, places] = [[], new Set()];
  if (gesture === 'Pan') send('mousedown');
  for (let count = 0; count <= frames; count++) {
    stamps.push(await new Promise(requestAnimationFrame));
    if (gesture === 'Pan') send('mousemove', { clientX: 500 + 200 * Math.sin(count / 12), buttons: 1 });
    else send('wheel', { deltaY: -20 * Math.cos(count / 12) });
    places.add(frame.firstElementChild.style.transform);
  }
  if (gesture === 'Pan') send('mouseup');
  if (places.size < frames / 2) throw new Error('The board did not follow.');
  return stamps.slice(1).map((stamp, place) => stamp - stamps[place]);
}

export const run = () =>
  inBrowser(async ({ page, measure }) => {
    await openSave(page, (await builtPlay()).positions(0)[0].text);
    for (const gesture of ['Pan', 'Zoom']) {
      await still(page);
      const timed = await measure(() => page.evaluate(timeFrames, { gesture, frames: FRAMES }));
      console.log(`${gesture}: between frames ${spread(timed.elapsed)}`);
      console.log(`  main thread: ${figure(timed['main thread'] / FRAMES)} ms a frame`);
    }
  });
