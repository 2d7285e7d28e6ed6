import type { GameEvent } from '../../../engine/campaign/model/events';
import { cueTrack } from '../../../ui/feel/cueTrack';
import { DICE_RATTLE, voice, type Voice } from '../../../ui/table/SoundPlayer';
import { campaign } from '../files/game';

/** As the verdict is stamped. */
const LANDED = 0.85;
const notes = (...hertz: number[]): Voice[] =>
  hertz.map((pitch, at) => voice('triangle', pitch, pitch, 0.35, 0.5, LANDED + 0.13 * at));
const rolled = (good: boolean): Voice[] => [...DICE_RATTLE, ...(good ? notes(392, 587) : notes(233, 175))];

function voicesOf(event: GameEvent): Voice[] {
  switch (event.type) {
    case 'checkRolled':
      return rolled(event.attempt.roll.success);
    case 'roundRolled':
      return rolled(event.round.won);
    case 'downtimeRolled':
      return rolled(event.band !== 'low');
    case 'fateRolled':
      return event.status === 'dead'
        ? [...DICE_RATTLE, voice('sine', 110, 104, 2, 1, LANDED)]
        : rolled(event.status === 'standing');
    case 'harmed':
      return [voice('sine', 140, 45, 0.25, 1), ...(event.dice.length > 0 ? DICE_RATTLE : [])];
    case 'sceneEntered':
    case 'briefed':
    case 'battleLoomed':
    case 'campaignEnded':
      return [voice('noise', 900, 3200, 0.22, 0.18)];
    default:
      return [];
  }
}

const { useSounds } = cueTrack(campaign, (events) => events.map((event, at) => ({ at, event })));
const soundOf = ({ event }: { event: GameEvent }): Voice[] => voicesOf(event);

/** Dice, their verdict, a blow, and a page turning. */
export const useStorySounds = (): void => useSounds(soundOf);
