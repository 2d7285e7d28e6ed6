import type { ReactNode } from 'react';
import { type LabParts, systemOf } from '../../../store/lab/labParts';

export const NotebookTool = ({ parts }: { parts: LabParts }): ReactNode => <p>{systemOf(parts)}</p>;
