export const resultsHref = (classId: string, assignmentId: string): string =>
  `/admin/classes/${classId}/results/${assignmentId}`;
