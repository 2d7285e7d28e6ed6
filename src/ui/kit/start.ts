import { leaveComposingKeysToTheIme } from './composition';
import { keepDoubleClicksToOneControl } from './doubleClicks';
import { keepFocus } from './focus';
import { watchHolds } from './hold';
import { watchInput } from './input';
import { watchPresses } from './latePress';
import { startScreensAtTheTop } from './scroll';
import { watchTouches } from './touched';
import { keepTranslatorsFromLiveText } from './translation';

/** Adds the listeners that the kit needs for the life of the page. Those that only watch come before those that stop events. */
export function startKit(): void {
  watchInput();
  watchPresses();
  watchHolds();
  watchTouches();
  leaveComposingKeysToTheIme();
  keepFocus();
  keepDoubleClicksToOneControl();
  keepTranslatorsFromLiveText();
  startScreensAtTheTop();
}
