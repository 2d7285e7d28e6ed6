import type { Hex } from '../../../../engine/core/hex';
import { holderOf } from '../../../../engine/overcharge/actions/interact';
import { battleOf, SQUAD } from '../../../../engine/overcharge/model/state';
import { isPresent } from '../../../../engine/overcharge/model/unit';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import type { Tag } from '../../../../ui/board/Tags';

/** O22, O34. Points out what a goal still asks for, and the Downed. A duel's terminals are named until it begins. */
export function goalTags(scene: Scene): Tag[] {
  const { goal, ground, round, stage } = battleOf(scene.state);
  const { things, exits } = boardIn(scene);
  const present = scene.state.units.filter(isPresent);
  const tagged = (text: string, cells: readonly Hex[]): Tag[] => cells.map((cell) => ({ cell, text, look: 'signal' }));
  const wanted = (text: string, kind: string, isDone: (thing: number) => boolean): Tag[] =>
    things.flatMap(({ hex: cell, onFoot, kind: its }, number): Tag[] =>
      its === kind && !isDone(number) ? [{ cell, text: onFoot ? `${text}, on foot` : text, look: 'signal' }] : [],
    );
  const wayOut = tagged('Way out', exits.slice(exits.length >> 1).slice(0, 1));
  const dying = present.flatMap(({ hex: cell, downed }): Tag[] =>
    downed?.until
      ? [{ cell, text: downed.until > round ? `Dies after round ${downed.until}` : 'Dies this round', look: 'quiet' }]
      : [],
  );
  const asked = {
    duel: () => (round === 0 ? wanted('Terminal', 'terminal', () => false) : []),
    hold: () => wanted('Hold', 'terminal', (thing) => holderOf(scene, thing) === SQUAD),
    sabotage: () => wanted('Wreck', 'works', (thing) => ground.gone.includes(thing)),
    rescue: () => [
      ...tagged(
        'Rescue',
        present.flatMap(({ captive, downed, hex }) => (captive && downed ? [hex] : [])),
      ),
      ...wayOut,
    ],
    escape: () => wayOut,
  }[goal?.kind ?? 'duel'];
  return stage === 'over' ? [] : [...asked(), ...dying];
}
