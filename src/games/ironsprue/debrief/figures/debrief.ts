import { present } from '../../../../engine/core/inconsistency';
import type { GameResult, MechId } from '../../../../engine/ironsprue/model/terms';
import type { Scene } from '../../../../engine/ironsprue/scene';
import type { TurningPoint } from '../../../../sim/report/turningPoints';
import { abilityTallies, type AbilityTally } from './abilities';
import { type Luck, luckOf } from './luck';
import { type RoundStanding, standings, zoneRounds } from './rounds';
import { type MechSoak, soakTallies } from './soak';
import { type Times, timesOf } from './time';
import { turningPoints } from './turningPoints';
import { type Played, walk } from './walk';
import { weaponTallies, type WeaponTally } from './weapons';

/** One game, told from its events. The state is the game's last. */
export interface Debrief extends Scene {
  game: number;
  result: GameResult | null;
  /** How many of the record's events came before the game, and how many had happened by its end. */
  span: [number, number];
  weapons: WeaponTally[];
  soak: MechSoak[];
  abilities: AbilityTally[];
  standings: RoundStanding[];
  zoneRounds: Map<MechId, number>;
  luck: [Luck, Luck];
  turningPoints: TurningPoint[];
  times: Times;
}

/** The game must be one of `gamesFielded`. */
export function debriefOf(played: Played): Debrief {
  const moments = [...walk(played)];
  const { state, at } = present(moments.at(-1), 'such game');
  return {
    pack: played.pack,
    state,
    game: played.game,
    result: state.results[played.game] ?? null,
    span: [at - moments.length, at],
    weapons: weaponTallies(played),
    soak: soakTallies(played),
    abilities: abilityTallies(played),
    standings: standings(played),
    zoneRounds: zoneRounds(played),
    luck: luckOf(played),
    turningPoints: turningPoints(played),
    times: timesOf(played),
  };
}
