// Every language, exported under its BCP 47 tag. Pages must not import this: they fetch one language's `PagePack`.
export { default as en } from '../../locales/en.json' with { type: 'json' };
export { default as es } from '../../locales/es.json' with { type: 'json' };
export { default as 'pt-BR' } from '../../locales/pt-BR.json' with { type: 'json' };
export { default as 'zh-Hans' } from '../../locales/zh-Hans.json' with { type: 'json' };
export { default as ar } from '../../locales/ar.json' with { type: 'json' };
