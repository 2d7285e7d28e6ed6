import { type PlacedFault, placed, repeatedIds } from '../../core/packFaults';
import { buildFaults } from '../../ironsprue/build/legality';
import { mapNamed } from '../battle/plan';
import type { Pack } from '../pack/pack';
import { placesOf } from '../story/places';
import type { Condition } from './conditions';
import type { Approach, Battle, Mission, Next, Operation, Outcome, Text, Twist } from './operation';
import { checkFaults, effectFaults, type Path, unknownIn } from './termFaults';

type Faults = Generator<PlacedFault>;

/** Walks an operation for what it names that neither it nor the pack has. */
class NameChecker {
  constructor(
    private readonly pack: Pack,
    private readonly operation: Operation,
  ) {}

  private *mech(id: string | undefined, at: Path): Faults {
    if (id !== undefined && !this.operation.mechs.some((mech) => mech.id === id))
      yield placed(at, `There is no mech "${id}".`);
  }

  private *mechs(ids: readonly string[], at: Path): Faults {
    for (const [place, id] of ids.entries()) yield* this.mech(id, [...at, place]);
  }

  private *place(kind: 'battle' | 'mission', id: string, at: Path): Faults {
    if (placesOf(this.operation).get(id)?.kind !== kind) yield placed([...at, kind], `There is no ${kind} "${id}".`);
  }

  private *conditions(conditions: readonly Condition[], path: Path): Faults {
    for (const [place, each] of conditions.entries()) {
      const at = [...path, 'if', place];
      if ('reserve' in each) yield* unknownIn(this.pack, 'reserves', each.reserve, [...at, 'reserve']);
      if ('kit' in each) yield* unknownIn(this.pack, 'kit', each.kit, [...at, 'kit']);
      if ('background' in each) yield* unknownIn(this.pack, 'backgrounds', each.background, [...at, 'background']);
      if ('mech' in each) yield* this.mech(each.mech, [...at, 'mech']);
      if ('battle' in each) yield* this.place('battle', each.battle, at);
      if ('mission' in each) yield* this.place('mission', each.mission, at);
    }
  }

  private *text(text: Text, at: Path): Faults {
    for (const [place, each] of text.entries())
      if (typeof each !== 'string') yield* this.conditions(each.if, [...at, 'text', place]);
  }

  private *next(next: Next | undefined, at: Path): Faults {
    if (typeof next !== 'object') return;
    for (const [place, branch] of next.entries()) yield* this.conditions(branch.if, [...at, place]);
    if (next.at(-1)?.if.length)
      yield placed([...at, next.length - 1], 'This can be a dead end. The last branch must have no condition.');
  }

  private *outcome(outcome: Outcome | undefined, at: Path): Faults {
    if (!outcome) return;
    yield* this.text(outcome.text, at);
    yield* effectFaults(this.pack, outcome.effects, [...at, 'effects']);
    yield* this.next(outcome.next, [...at, 'next']);
  }

  private *approach(approach: Approach, at: Path): Faults {
    yield* this.conditions(approach.if, at);
    yield* unknownIn(this.pack, 'reserves', approach.spends, [...at, 'spends']);
    if (approach.check) yield* checkFaults(this.pack, approach.check, [...at, 'check']);
    yield* this.outcome(approach.success, [...at, 'success']);
    yield* this.outcome(approach.failure, [...at, 'failure']);
  }

  private *field({ map, goal, reinforcement }: Battle | Twist, at: Path): Faults {
    if (map !== undefined && !mapNamed(this.pack, this.operation, map))
      yield placed([...at, 'map'], `There is no map "${map}".`);
    if (goal?.kind === 'destroy') yield* this.mech(goal.mech, [...at, 'goal', 'mech']);
    yield* this.mech(reinforcement?.mech, [...at, 'reinforcement', 'mech']);
  }

  private *battle(battle: Battle, at: Path): Faults {
    yield* this.text(battle.text, at);
    yield* this.field(battle, at);
    yield* this.mechs(battle.enemies, [...at, 'enemies']);
    for (const [place, twist] of battle.twists.entries()) {
      const path = [...at, 'twists', place];
      yield* this.conditions(twist.if, path);
      yield* this.field(twist, path);
      for (const list of ['add', 'remove', 'allies'] as const) yield* this.mechs(twist[list], [...path, list]);
      for (const [each, { mech }] of twist.damage.entries()) yield* this.mech(mech, [...path, 'damage', each, 'mech']);
    }
    yield* this.outcome(battle.victory, [...at, 'victory']);
    yield* this.outcome(battle.defeat, [...at, 'defeat']);
  }

  private *mission(mission: Mission, at: Path): Faults {
    yield* this.text(mission.text, at);
    yield* effectFaults(this.pack, mission.effects, [...at, 'effects']);
    yield* this.next(mission.start, [...at, 'start']);
    for (const [place, scene] of mission.scenes.entries()) {
      const path = [...at, 'scenes', place];
      const { character, approaches } = scene;
      yield* this.text(scene.text, path);
      if (character !== undefined && !this.operation.characters.some(({ id }) => id === character))
        yield placed([...path, 'character'], `There is no character "${character}".`);
      for (const fault of repeatedIds({ approaches }, ['approaches']))
        yield placed([...path, ...fault.at], fault.message);
      for (const [each, approach] of approaches.entries())
        yield* this.approach(approach, [...path, 'approaches', each]);
    }
    for (const [place, battle] of mission.battles.entries()) yield* this.battle(battle, [...at, 'battles', place]);
    yield* this.outcome(mission.won, [...at, 'won']);
    yield* this.outcome(mission.lost, [...at, 'lost']);
  }

  *faults(): Faults {
    const { pack, operation } = this;
    yield* repeatedIds(operation, ['characters', 'mechs', 'maps']);
    for (const [place, { build }] of operation.mechs.entries())
      for (const { message } of buildFaults(pack.table, build)) yield placed(['mechs', place, 'build'], message);
    for (const [place, mission] of operation.missions.entries()) yield* this.mission(mission, ['missions', place]);
    for (const [place, { text }] of operation.endings.entries()) yield* this.text(text, ['endings', place]);
  }
}

export const nameFaults = (pack: Pack, operation: Operation): PlacedFault[] => [
  ...new NameChecker(pack, operation).faults(),
];
