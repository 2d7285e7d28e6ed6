import type { Pack } from '../../src/engine/tandem/pack/pack';
import { frozen } from './frozen';
import { frozenTandemPack, mapOf } from './tandemGame';
import { enemyOf } from './tandemStage';

const { numbers } = frozenTandemPack;

const battle = (kind: any, enemies: string[], more = {}) => ({
  name: kind,
  text: '',
  map: 'lane',
  goal: { kind, count: 1 },
  rounds: 2,
  forces: enemies.map((enemy, row) => ({ enemy, role: 'enemy' as const, column: 4, row: 1 + 2 * row, round: 1 })),
  crates: [{ column: 1, row: 2, order: 'turret' }],
  ...more,
});
const story = (id: string, ...battles: any[]) => ({ id, name: id, briefing: '', won: '', lost: '', battles });

/** The frozen items on cramped maps, with short duels and missions, so that random play meets everything quickly. */
export const tandemSamplePack: Pack = frozen({
  ...frozenTandemPack,
  numbers: { ...numbers, duel: { ...numbers.duel, rounds: 3 } },
  enemies: [
    enemyOf('scout', { metal: 4, trait: 'camouflage', secret: 'explodes', secretAmount: 2 }),
    enemyOf('captain', { rank: 'elite', modules: ['magnetic-shield'], orders: ['fire-bomb'], secret: 'lastLegs' }),
    enemyOf('mast', { rank: 'structure', metal: 30, weapons: [] }),
  ],
  missions: [
    story(
      'first',
      battle('protect', [], {
        forces: [
          { enemy: 'scout', role: 'enemy', column: 4, row: 1, round: 1 },
          { enemy: 'mast', role: 'ally', column: 3, row: 5, round: 1 },
        ],
      }),
      battle('recover', ['captain']),
    ),
    story('second', battle('defeat', ['scout', 'captain'])),
  ],
  maps: [
    mapOf(['..f....', '1..W..2', '1l.B.r2', '1r.B.l2', '1..W..2', '....f..'], { id: 'pit', name: 'Pit' }),
    mapOf(['E.f...', '1..W..', '1.....', '1r..l.', '1..W..', 'E.....'], { id: 'lane', name: 'Lane', use: 'mission' }),
  ],
});
