import { dealCompany } from '../../engine/campaign/company/deal';
import type { CommandOf } from '../../engine/campaign/model/commands';
import type { Pack } from '../../engine/campaign/pack/pack';
import { seededDice } from '../../engine/core/dice';
import { randomId } from '../../saves/uniqueId';
import { AGAINST_A_BOT, TWO_PEOPLE } from '../../store/match/seats';
import { beginMatch, openAtTable } from '../../store/startMatch';
import { campaign } from './files/game';

/** All that is chosen before a campaign begins. With no operation, a GM runs it. An empty seed is a random one. */
export type Setup = Omit<CommandOf<'beginCampaign'>, 'type'> & { seed?: string };

/** Begins a campaign and goes to it, or tells the player why not. Says whether it began. The pack must be sound. */
export function startCampaign(pack: Pack, { seed, ...setup }: Setup): boolean {
  const operations = pack.operations.filter(({ id }) => id === setup.operation);
  const options = { seats: setup.operation === null ? TWO_PEOPLE : AGAINST_A_BOT, seed: seed?.trim() || undefined };
  const match = beginMatch(campaign, { ...pack, operations }, { type: 'beginCampaign', ...setup }, options);
  if (match) openAtTable(match);
  return match !== null;
}

/** With a ready-made company: by default, the pack's first operation. */
export function startDealt(pack: Pack, choices: Partial<Setup> = {}): boolean {
  const operation = pack.operations[0]?.id ?? null;
  return startCampaign(pack, { ...dealCompany(pack, seededDice(randomId())), operation, death: true, ...choices });
}
