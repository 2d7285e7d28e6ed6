import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { openTool } from './tools';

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
