import type { BankImage } from '../reading.ts';
import { imageType } from '../text/writing.ts';

export const dataUriOf = (image: BankImage): string =>
  `data:${imageType(image).mimeType};base64,${image.bytes.toString('base64')}`;
