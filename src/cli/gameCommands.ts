import type { Command } from 'commander';
import { packFormat as campaignFormat } from '../games/campaign/files/packFormat';
import { packFormat as ironsprueFormat } from '../games/ironsprue/files/packFormat';
import { packFormat as overchargeFormat } from '../games/overcharge/files/packFormat';
import { packFormat as tandemFormat } from '../games/tandem/files/packFormat';
import { bySystem } from './bySystem';
import { campaignCli } from './campaign/game';
import { oddsCommand as campaignOdds } from './campaign/odds';
import { simCommand as campaignSim } from './campaign/sim';
import { oddsCommand as ironsprueOdds } from './ironsprue/odds';
import { ironsprueCli } from './ironsprue/game';
import { simCommand as ironsprueSim } from './ironsprue/sim';
import { oddsCommand as overchargeOdds } from './overcharge/odds';
import { overchargeCli } from './overcharge/game';
import { simCommand as overchargeSim } from './overcharge/sim';
import { rulesCommand } from './rules';
import { oddsCommand as tandemOdds } from './tandem/odds';
import { tandemCli } from './tandem/game';
import { simCommand as tandemSim } from './tandem/sim';
import type { Terminal } from './terminal';

/** The commands that take `--system`, in each game's form. The first game is the default. */
const FORMS = {
  odds: (terminal) => ({
    ironsprue: ironsprueOdds(terminal),
    tandem: tandemOdds(terminal),
    overcharge: overchargeOdds(terminal),
    campaign: campaignOdds(terminal),
  }),
  sim: (terminal) => ({
    ironsprue: ironsprueSim(terminal),
    tandem: tandemSim(terminal),
    overcharge: overchargeSim(terminal),
    campaign: campaignSim(terminal),
  }),
  rules: (terminal) => ({
    ironsprue: rulesCommand(ironsprueFormat, ironsprueCli, terminal),
    tandem: rulesCommand(tandemFormat, tandemCli, terminal),
    overcharge: rulesCommand(overchargeFormat, overchargeCli, terminal),
    campaign: rulesCommand(campaignFormat, campaignCli, terminal),
  }),
} satisfies Record<string, (terminal: Terminal) => Record<string, Command>>;

export const gameCommand = (name: keyof typeof FORMS, args: readonly string[], terminal: Terminal): Command =>
  bySystem(args, FORMS[name](terminal));
