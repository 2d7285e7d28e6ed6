import { type Command, CommanderError } from 'commander';
import { BadFile, ownFault } from '../saves/badFile';

/** Results go to `out`; progress, timings and complaints to `err`. */
export interface Terminal {
  out: (text: string) => void;
  err: (text: string) => void;
  /** How wide `err` is, if it is a screen on which a line can be drawn over. */
  columns?: number;
}

const EXIT = { success: 0, failure: 1, wrongCall: 2 } as const;

export function processTerminal(): Terminal {
  // A reader such as `head` may close the pipe early.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => process.exit());
  return {
    out: (text) => process.stdout.write(text),
    err: (text) => process.stderr.write(text),
    columns: process.stderr.isTTY ? process.stderr.columns || 80 : undefined,
  };
}

const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;

/** JSON leaves the control characters from 127 up as they are, and a terminal would obey them. */
export const asJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, escaped)}\n`;

/** Names and faults quote a file's own text, whose control characters must not drive the terminal. */
export const printable = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');

/** A command stops on purpose with `BadFile` or a plain `Error`, as the system does. Any other kind comes of a bug. */
const complaintAbout = (error: unknown): string =>
  error instanceof BadFile || (error instanceof Error && error.constructor === Error) ? error.message : ownFault(error);

export const withSubcommands = (command: Command): Command[] => [command, ...command.commands.flatMap(withSubcommands)];

/** Runs a program and gives its exit code. Whatever goes wrong is told as a message, never as a stack trace. */
export async function runProgram(program: Command, args: readonly string[], terminal: Terminal): Promise<number> {
  for (const command of withSubcommands(program)) {
    command.exitOverride().configureOutput({ writeOut: terminal.out, writeErr: terminal.err });
  }
  try {
    await program.parseAsync(args, { from: 'user' });
    return EXIT.success;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.wrongCall;
    terminal.err(`${printable(complaintAbout(error))}\n`);
    return EXIT.failure;
  }
}
