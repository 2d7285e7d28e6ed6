import { expose } from 'comlink';
import { patientOdds } from '../engine/odds/attackOdds';

expose(patientOdds);
