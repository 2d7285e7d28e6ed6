import { type Hex, OFF_BOARD } from '../../../../engine/core/hex';
import type { EventOf, GameEvent } from '../../../../engine/ironsprue/model/events';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import type { Location } from '../../../../engine/ironsprue/pack/build';

export type ShotLook = 'shell' | 'beam' | 'lob';

/** `hex` is where it happens, and `from` is where the blow or the shot came from. */
type Happening =
  | { kind: 'dice' | 'score' }
  | { kind: 'blast'; hex: Hex }
  | { kind: 'step' | 'steam' | 'lock' | 'parry' | 'wreck' | 'meltdown'; mech: MechId; hex: Hex }
  | { kind: 'swing' | 'impact' | 'wall'; mech: MechId; hex: Hex; from: Hex }
  | { kind: 'shot'; mech: MechId; hex: Hex; from: Hex; look: ShotLook; end: 'mech' | 'wall' | 'wide' }
  | { kind: 'break'; mech: MechId; hex: Hex; from: Hex; part: Location };

/** Something to see or hear as event number `at` is shown. `nth` counts the cues of its mech. */
export type Cue = Happening & { at: number; nth: number };
export type CueOf<K extends Cue['kind']> = Cue & { kind: K };

/** What an event's cue needs to know of those before it. */
interface Setting {
  fielded: EventOf<'teamsRevealed'>['mechs'];
  hexes: Map<MechId, Hex>;
  volley?: EventOf<'volleyBegan'>;
}

function lookOf({ fielded }: Setting, { mech, weapon }: EventOf<'volleyBegan'>): ShotLook {
  const tags: readonly string[] | undefined = Object.values(fielded[mech]?.spec.gear ?? {}).find(
    (gear) => gear.item.name === weapon,
  )?.item.tags;
  return tags?.includes('indirect') ? 'lob' : tags?.includes('energy') ? 'beam' : 'shell';
}

function happening(setting: Setting, event: GameEvent, next: GameEvent | undefined): Happening | null {
  const hexOf = (mech: MechId): Hex => setting.hexes.get(mech) ?? OFF_BOARD;
  const on = (mech: MechId): { mech: MechId; hex: Hex } => ({ mech, hex: hexOf(mech) });
  const { volley } = setting;
  switch (event.type) {
    case 'stepped':
      return { kind: 'step', ...on(event.mech) };
    case 'hitRolled': {
      if (!volley) return null;
      // Where a shot flies is told by the event after it: to a wall, or to a mech on Guard.
      const landing = next?.type === 'locationRolled' && event.hit ? next : undefined;
      const end = !landing ? 'wide' : landing.struck ? 'mech' : 'wall';
      const [from, hex] = [hexOf(volley.mech), hexOf(landing?.mech ?? volley.target)];
      return { kind: 'shot', mech: volley.mech, from, hex, look: lookOf(setting, volley), end };
    }
    case 'locationRolled':
      return volley && !event.struck ? { kind: 'wall', ...on(event.mech), from: hexOf(volley.mech) } : { kind: 'dice' };
    case 'partDamaged':
      return event.overflow ? null : { kind: 'impact', ...on(event.mech), from: hexOf(event.cause.by ?? event.mech) };
    case 'partDestroyed':
      if (event.part === 'core') return null;
      return { kind: 'break', ...on(event.mech), from: hexOf(event.cause.by ?? event.mech), part: event.part };
    case 'mechDestroyed':
      return { kind: event.cause.kind === 'meltdown' ? 'meltdown' : 'wreck', ...on(event.mech) };
    case 'bombarded':
      return { kind: 'blast', hex: event.hex };
    case 'strikeDeclared':
      return { kind: 'swing', mech: event.mech, from: hexOf(event.mech), hex: hexOf(event.target) };
    case 'strikeAnswered':
      return event.parriedWith && { kind: 'parry', ...on(event.mech) };
    case 'lockRolled':
      return event.locked ? { kind: 'lock', ...on(event.target) } : { kind: 'dice' };
    case 'heatChanged':
      return event.why === 'vent' || event.why === 'stabilize' ? { kind: 'steam', ...on(event.mech) } : null;
    case 'penetrationRolled':
    case 'poolRolled':
    case 'grappleRolled':
    case 'stressRolled':
      return { kind: 'dice' };
    case 'zonesScored':
      return { kind: 'score' };
    default:
      return null;
  }
}

/** A record as things to see and hear. They come from its events, and are never guessed from two states. */
export function cuesOf(events: readonly GameEvent[]): Cue[] {
  let setting: Setting = { fielded: [], hexes: new Map() };
  const counts = new Map<MechId | null, number>();
  return events.flatMap((event, at) => {
    if (event.type === 'teamsRevealed') setting = { fielded: event.mechs, hexes: new Map() };
    if (event.type === 'reinforcementCame') setting.fielded = [...setting.fielded, event];
    if (event.type === 'volleyBegan') setting.volley = event;
    const happened = happening(setting, event, events[at + 1]);
    if (event.type === 'mechPlaced' || event.type === 'mechStaged') setting.hexes.set(event.mech, event.hex);
    if (event.type === 'stepped' || event.type === 'displaced') setting.hexes.set(event.mech, event.to);
    if (!happened) return [];
    const whose = 'mech' in happened ? happened.mech : null;
    const nth = counts.get(whose) ?? 0;
    counts.set(whose, nth + 1);
    return { ...happened, at, nth };
  });
}
