import type { Hex } from '../../../../engine/core/hex';
import { memo } from '../../../../engine/core/memo';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { present } from '../../../../engine/core/inconsistency';
import { routeOf, type Way, waysOf } from '../../../../engine/ironsprue/movement/reach';
import { Outlook } from './outlook';
import { overwatchDeed } from './overwatch';
import { rank } from './places';
import { type Deed, shootingDeeds } from './shots';
import { type Sketch, Sketcher } from './sketches';
import { type Turn, Turns } from './turn';
import { type Judge, mendingWorth } from './worth';

/** How widely to look. */
export interface Search {
  /** How many places of each kind are sketched, and how many deeds are kept in each. */
  breadth: number;
  /** How many sketches are priced, and how far behind the best they may be. */
  sketches: number;
  slack: number;
  /** The share of the best target's rough worth that another must have to be priced. */
  targets: number;
  /** How many plans are given. */
  plans: number;
}

const moveAlong = (way: Way): Answer[] => (way.from ? [{ type: 'move', route: routeOf(way) }] : []);

const gainOf = ({ harm, besides }: Deed): number => harm + besides;

/** Whether another deed gains more for no more Heat or actions. */
const isOutdone = (deed: Deed, others: readonly Deed[]): boolean =>
  others.some((other) => gainOf(other) > gainOf(deed) && other.heat <= deed.heat && (deed.full || !other.full));

/** Prices the active mech's best sketches by the engine's own numbers, and spells out the best of those. */
class Planner {
  private readonly outlook: Outlook;
  private readonly sketcher: Sketcher;
  private readonly turns: Turns;
  private readonly shots = new Map<Hex, Deed[]>();

  constructor(
    judge: Judge,
    private readonly search: Search,
  ) {
    this.outlook = new Outlook(judge);
    this.turns = new Turns(this.outlook);
    this.sketcher = new Sketcher(this.outlook, search.breadth, search.slack);
  }

  /** E10. */
  private stabilizing(): Deed[] {
    const { judge, mech } = this.outlook;
    if (mech.heat === 0 && mech.criticals.length === 0) return [];
    const mending = (part: (typeof mech.criticals)[number] | null, besides: number): Deed => ({
      command: { type: 'stabilize', part },
      full: true,
      harm: 0,
      besides,
      heat: -mech.heat,
    });
    if (mech.criticals.length === 0) return [mending(null, 0)];

    return mech.criticals.map((part) => mending(part, mendingWorth(judge, mech, part)));
  }

  /** The things worth doing in a sketch's post, where the outlook's mech stands. */
  private deedsFor({ post, end, actions }: Sketch): Deed[] {
    const { outlook, search } = this;
    const { can } = this.sketcher;
    if (actions === 0) return [];
    const shots = memo(this.shots, post, () => shootingDeeds(outlook, can.fire, can.full, search.targets));
    const full = can.full && actions === outlook.frame.actionsLeft;
    const deeds = full ? [...shots, ...this.stabilizing()] : shots.filter((deed) => !deed.full);
    const watch = full && post === end && overwatchDeed(outlook, Math.max(0, ...shots.map(gainOf)));
    if (watch) deeds.push(watch);
    return search.breadth > 1 ? deeds : deeds.filter((deed) => !isOutdone(deed, deeds));
  }

  private price(sketch: Sketch): Turn[] {
    const { turns } = this;
    const danger = this.outlook.danger(sketch.end);
    turns.actFrom(sketch.post);
    const ranked: Turn[] = [];
    for (const deed of sketch.deed ? [sketch.deed] : [null, ...this.deedsFor(sketch)])
      rank(ranked, turns.around(deed, sketch.actions, danger), this.search.breadth);
    return ranked;
  }

  private spell({ boosts, approach, post, end, mp }: Sketch, { commands }: Turn): Answer[] {
    const { outlook, sketcher } = this;
    const steps: Answer[] = [];
    while (steps.length < boosts) steps.push({ type: 'boost' });
    steps.push(...moveAlong(approach), ...commands);
    if (post === end) return steps;
    // The sketch allowed for no mech in the way, and no slag or Overwatch on a detour.
    outlook.standAt(post);
    const ways = waysOf(outlook.judge, outlook.mech, mp);
    const meant = ways.find(({ hex, slag, watched }) => hex === end && slag + watched === 0);
    const way = present(meant ?? sketcher.places.best(sketcher.surveyed(ways), 1)[0], 'way');
    // A walk with nothing done in the middle is one move.
    if (commands.length > 0 || !approach.from) return [...steps, ...moveAlong(way)];
    return steps.with(-1, { type: 'move', route: [...routeOf(approach), ...routeOf(way)] });
  }

  plans(): Turn[] {
    const best: { sketch: Sketch; turn: Turn; worth: number }[] = [];
    for (const sketch of this.sketcher.sketch().slice(0, this.search.sketches))
      for (const turn of this.price(sketch))
        rank(best, { sketch, turn, worth: sketch.standing + turn.worth }, this.search.plans);
    return best.map(({ sketch, turn, worth }) => ({ worth, commands: this.spell(sketch, turn) }));
  }
}

/** The active mech's plans, the best first. There is always one. */
export const plansFor = (judge: Judge, search: Search): Turn[] => new Planner(judge, search).plans();
