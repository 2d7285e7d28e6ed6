import type { GameEvent } from '../../../../engine/overcharge/model/events';
import { signed } from '../../../../saves/words';
import type { Said } from '../../../../ui/feel/FloatingWords';
import { DAMAGE_CAUSES, EFFECT_NAMES, REACTIONS } from '../../words/labels';

export type Words = Pick<Said, 'text' | 'tone'>;

const PLAIN: Partial<Record<GameEvent['type'], Words>> = {
  reloaded: { text: 'Reloaded' },
  pickedUp: { text: 'Picked up' },
  braced: { text: 'Braced' },
  disengaged: { text: 'Disengaged' },
  shutDown: { text: 'Shut Down' },
  bootedUp: { text: 'Booted up' },
  stoodUp: { text: 'Up' },
  knockedProne: { text: 'Prone' },
  left: { text: 'Out' },
  dodged: { text: 'Dodged', tone: 'good' },
  trauma: { text: 'Trauma', tone: 'loud' },
  meltedDown: { text: 'Meltdown', tone: 'loud' },
  downed: { text: 'Downed', tone: 'loud' },
  died: { text: 'Pilot dead', tone: 'loud' },
  helpedUp: { text: 'Up', tone: 'good' },
  stunned: { text: 'Stunned', tone: 'loud' },
  terminalTaken: { text: 'Terminal taken' },
  worksWrecked: { text: 'Works wrecked' },
  cargoTaken: { text: '+1 repair', tone: 'good' },
};

const RODEOS = { enter: 'In the cockpit', gut: 'Gutted it', thrown: 'Thrown', killed: 'Crushed' };

/** What goes up over an event's unit. */
export function wordsOf(event: GameEvent): Words | undefined {
  switch (event.type) {
    case 'overcharged':
      return { text: `Overcharge +${event.ap} AP` };
    case 'heatChanged':
      return { text: `${signed(event.amount)} Heat`, tone: event.amount < 0 ? 'good' : undefined };
    case 'reacted':
      return { text: event.cause === 'sentry' ? REACTIONS.sentry.label : 'Reaction' };
    case 'damaged': {
      const why = event.cause === 'attack' ? '' : ` ${DAMAGE_CAUSES[event.cause].label}`;
      return event.amount > 0 ? { text: `−${event.amount}${why}`, tone: 'loud' } : { text: 'No damage', tone: 'good' };
    }
    case 'destroyed':
      return event.cause === 'meltdown' ? undefined : { text: 'Destroyed', tone: 'loud' };
    case 'hazardChecked':
      return event.check.passed ? { text: 'Unharmed', tone: 'good' } : undefined;
    case 'techUsed':
      return event.check?.passed === false ? { text: 'Tech fails' } : undefined;
    case 'effectBegan':
      return { text: EFFECT_NAMES[event.effect.kind], tone: event.effect.kind === 'shielded' ? 'good' : undefined };
    case 'mended':
      return { text: `+${event.amount} HP`, tone: 'good' };
    case 'dismounted':
      return event.cause === 'ejected' ? { text: 'Ejected' } : undefined;
    case 'rodeoRolled':
      return { text: RODEOS[event.result] };
    default:
      return PLAIN[event.type];
  }
}
