export const SERVICE = 'kick';
