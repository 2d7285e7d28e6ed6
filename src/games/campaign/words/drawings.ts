export interface Pictured {
  name: string;
  /** What the picture shows, for someone who cannot see it. */
  alt: string;
}

/** The places that a scene can show, by ID. */
export const DRAWINGS: Record<string, Pictured> = {};

/** The people who have a portrait of their own, by ID. */
export const CHARACTERS: Record<string, Pictured> = {};
