import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { openTool } from './tools';

/** What another screen may ask of the Lab. `Sides` is how the game names the rosters to play. */
export type LabRequestOf<Pack, Sides> =
  /** This pack against the standard one, in the games that can best show its changes. */
  | { kind: 'packs'; pack: Pack }
  /** Games on one of the pack's maps, named by its ID, with the heat map showing. */
  | { kind: 'map'; pack: Pack; map: string }
  | ({ kind: 'rosters'; pack: Pack } & Sides);

export interface LabRequests<Request> {
  /** The request waits here until the Lab, which is loaded late, takes it. */
  useLabRequest: UseBoundStore<StoreApi<{ request: Request | null }>>;
  /** Goes to the Lab, and starts the games at once. */
  openLab: (request: Request) => void;
}

/** The way from a game's other screens into its Lab. */
export function createLabRequests<Request>(): LabRequests<Request> {
  const useLabRequest = create<{ request: Request | null }>(() => ({ request: null }));
  return {
    useLabRequest,
    openLab(request) {
      useLabRequest.setState({ request });
      openTool('Batch');
    },
  };
}
