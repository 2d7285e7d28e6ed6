import { Command } from 'commander';
import { BadFile } from '../saves/envelope';
import type { Match } from '../saves/match';
import { FILE_KINDS, type KeptFile, readFile } from '../saves/readFile';
import { readBytes } from './readBytes';
import { asJson, printable, type Terminal } from './terminal';

interface Summary {
  facts: Record<string, unknown>;
  words: string;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function saveSummary({ state, save }: Match): Summary {
  const { decisions, score, matchWinner: winner } = state;
  const players = state.players.map(({ name }) => name);
  const finished = state.phase === 'over';
  const result = winner === null ? 'drawn' : `won by ${players[winner] ?? ''}`;
  return {
    facts: { id: save.id, players, finished, winner, score, decisions },
    words: `${players.join(' against ')}, ${finished ? result : 'unfinished'} after ${counted(decisions, 'decision')}`,
  };
}

function summaryOf(file: KeptFile): Summary {
  switch (file.kind) {
    case 'save':
      return saveSummary(file.match);
    case 'rules': {
      const { id, name, maps, pilots } = file.pack;
      return {
        facts: { id, name, maps: maps.map((map) => map.id), pilots: pilots.length },
        words: `${name}, with ${counted(maps.length, 'map')} and ${counted(pilots.length, 'pilot')}`,
      };
    }
    case 'map': {
      const { id, name, zones } = file.map;
      return { facts: { id, name, zones: zones.length }, words: `${name}, with ${counted(zones.length, 'zone')}` };
    }
  }
}

export function checkCommand(terminal: Terminal): Command {
  return new Command('check')
    .description('say what kind of file it is, and whether it is sound')
    .argument('<file>', 'a saved game, a rules pack or a map')
    .option('--json', 'print the result as JSON')
    .action(async (path: string, _, command: Command) => {
      const { json } = command.optsWithGlobals<{ json?: true }>();
      try {
        const file = readFile(await readBytes(path));
        const { facts, words } = summaryOf(file);
        const sentence = printable(`A sound ${FILE_KINDS[file.kind]}: ${words}.\n`);
        terminal.out(json ? asJson({ sound: true, kind: file.kind, ...facts }) : sentence);
      } catch (error) {
        if (!(error instanceof BadFile)) throw error;
        if (json) terminal.out(asJson({ sound: false, message: error.message }));
        throw new BadFile(`${path}: ${error.message}`);
      }
    });
}
