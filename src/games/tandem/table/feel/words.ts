import type { GameEvent } from '../../../../engine/tandem/model/events';
import type { UnitId } from '../../../../engine/tandem/model/terms';
import { CHECKS, DAMAGE_CAUSES, SECRET_NAMES } from '../../words/labels';

/** What goes up over a unit, or with none over the target of the attack under way. */
export interface Words {
  unit?: UnitId;
  text: string;
  tone?: 'loud' | 'good';
}

const PLAIN: Partial<Record<GameEvent['type'], string>> = {
  aimed: 'Aiming',
  overwatchSet: 'Overwatch',
  coverTaken: 'In cover',
  camouflaged: 'Camouflaged',
  hid: 'Hidden',
  knockedProne: 'Prone',
  stoodUp: 'Up',
  held: 'Held',
  disabled: 'Harpooned',
  scanned: 'Scanned',
  turretManned: 'At the turret',
  droneDestroyed: 'Drone down',
  crateTaken: 'Crate',
  left: 'Out',
};

export function wordsOf(event: GameEvent): Words | null {
  switch (event.type) {
    case 'attackBegan':
      return event.reaction ? { unit: event.unit, text: 'Overwatch' } : null;
    case 'attackRolled':
      return event.check.passed ? { text: 'Direct Hit', tone: 'loud' } : { text: 'Graze' };
    case 'camouflageRolled':
      return event.missed ? { text: 'Miss' } : null;
    case 'misfireRolled':
      return event.failed ? { unit: event.unit, text: 'Misfire' } : null;
    case 'damaged': {
      const { unit, amount, cause } = event;
      const why = cause === 'fire' || cause === 'noHeat' || cause === 'splash' ? ` ${DAMAGE_CAUSES[cause].label}` : '';
      return amount > 0 ? { unit, text: `−${amount}${why}`, tone: 'loud' } : null;
    }
    case 'damageReduced':
      return { unit: event.unit, text: event.cause === 'plating' ? 'Plating' : 'Last Stand', tone: 'good' };
    case 'blowSoftened':
      return { unit: event.unit, text: `Shield stops ${event.amount}`, tone: 'good' };
    case 'blowVoided':
      return event.cause === 'gone' ? null : { unit: event.unit, text: 'Prevented', tone: 'good' };
    case 'repaired':
      return {
        unit: event.unit,
        text: `+${event.amount} ${event.restore === 'metal' ? 'Metal' : 'Heat'}`,
        tone: 'good',
      };
    case 'machinePushed':
      return { unit: event.unit, text: `+${event.heat} Heat`, tone: 'good' };
    case 'heatSpent':
      return event.cause === 'drain' ? { unit: event.unit, text: `−${event.amount} Heat` } : null;
    case 'checked':
      return event.check.passed ? null : { unit: event.unit, text: `${CHECKS[event.purpose].label} fails` };
    case 'freed':
      return event.cause === 'brokeFree' ? { unit: event.unit, text: 'Free' } : null;
    case 'salvaged':
      return { unit: event.unit, text: event.item === null ? 'Nothing to salvage' : 'Salvage' };
    case 'secretActed':
      return { unit: event.unit, text: SECRET_NAMES[event.effect], tone: 'loud' };
    case 'destroyed':
      return { unit: event.unit, text: 'Destroyed', tone: 'loud' };
    default: {
      const text = PLAIN[event.type];
      return text && 'unit' in event && event.unit !== null ? { unit: event.unit, text } : null;
    }
  }
}
