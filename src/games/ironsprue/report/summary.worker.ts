import { expose } from 'comlink';
import { readSaves } from '../../../sim/report/summary';
import { bytesOf } from '../../../store/files';
import type { SaveReader } from '../../../store/report/session';
import { ironsprueReporter } from '../words/playtests/reporter';

expose(((file, name) => readSaves(name, bytesOf(file), () => ironsprueReporter)) satisfies SaveReader);
