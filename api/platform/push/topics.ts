/** Something has changed that a class's pupils or its live view are shown. */
export const classTopic = (classId: string): string => `class:${classId.toLowerCase()}`;

/** The same of any class, or of which classes there are. */
export const CLASSES_TOPIC = 'classes';
