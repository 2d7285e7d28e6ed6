import { goTo } from './screen';
import { remember } from './storage';

/** Shows the open match's replay, with `at` of its events shown. */
export function openReplay(at: number): void {
  remember('sessionStorage', 'replay', String(at));
  goTo('replay');
}
