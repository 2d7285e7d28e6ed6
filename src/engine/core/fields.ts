import { z } from 'zod';
import { DICE_SUM_FORM, readDiceSum } from './dice';

export const id = z.string().min(1).max(60);
export const name = z.string().min(1).max(60);
export const count = (most = 99): z.ZodInt => z.int().min(0).max(most);
export const positive = (most = 99): z.ZodInt => z.int().min(1).max(most);
export const modifier = z.int().min(-99).max(99);
export const diceText = z.string().refine((text) => readDiceSum(text) !== null, `must be ${DICE_SUM_FORM}`);
export const list = <T extends z.ZodType>(each: T, most = 200): z.ZodArray<T> => z.array(each).max(most);
