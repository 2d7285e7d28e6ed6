#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { ironsprue } from './program';
import { processTerminal } from './terminal';

const site = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

process.exitCode = await ironsprue(process.argv.slice(2), processTerminal(), site);
