/** SQL for an instant as the rules count it. */
export const milliseconds = (column: string): string => `round(date_part('epoch', ${column}) * 1000)`;
