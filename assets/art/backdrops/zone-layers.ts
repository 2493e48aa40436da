/** What a zone above the gate is composed from. Heights are those of the dusk road, which ends at y=486. */
export interface ZoneLayers {
  /** 1280 wide, and stretched to the window. */
  sky: string;
  /** 1280 wide, and mirrored to fill the window, so that round things stay round. */
  depth: string;
  /** Centred on x=0, between the fighters. */
  landmark: string;
  /** 1280 wide, and stretched. */
  floor: string;
  /** Drawn inwards from each edge of a wide window. */
  left: string;
  right: string;
  /** The colour of the wall under the floor, and what runs along its top. */
  stone: string;
  trim: string;
}
