export const SERVICE = 'youtube';
