// Every language, exported under its BCP 47 tag. Pages must not import this: they fetch one language's `PagePack`.
import enEngine from '../../locales/en/engine.json' with { type: 'json' };
import enPractice from '../../locales/en/practice.json' with { type: 'json' };
import enPages from '../../locales/en/pages.json' with { type: 'json' };
import enChat from '../../locales/en/chat.json' with { type: 'json' };
import enCourse from '../../locales/en/course.json' with { type: 'json' };
import esEngine from '../../locales/es/engine.json' with { type: 'json' };
import esPractice from '../../locales/es/practice.json' with { type: 'json' };
import esPages from '../../locales/es/pages.json' with { type: 'json' };
import esChat from '../../locales/es/chat.json' with { type: 'json' };
import esCourse from '../../locales/es/course.json' with { type: 'json' };
import ptEngine from '../../locales/pt-BR/engine.json' with { type: 'json' };
import ptPractice from '../../locales/pt-BR/practice.json' with { type: 'json' };
import ptPages from '../../locales/pt-BR/pages.json' with { type: 'json' };
import ptChat from '../../locales/pt-BR/chat.json' with { type: 'json' };
import ptCourse from '../../locales/pt-BR/course.json' with { type: 'json' };
import zhEngine from '../../locales/zh-Hans/engine.json' with { type: 'json' };
import zhPractice from '../../locales/zh-Hans/practice.json' with { type: 'json' };
import zhPages from '../../locales/zh-Hans/pages.json' with { type: 'json' };
import zhChat from '../../locales/zh-Hans/chat.json' with { type: 'json' };
import zhCourse from '../../locales/zh-Hans/course.json' with { type: 'json' };
import arEngine from '../../locales/ar/engine.json' with { type: 'json' };
import arPractice from '../../locales/ar/practice.json' with { type: 'json' };
import arPages from '../../locales/ar/pages.json' with { type: 'json' };
import arChat from '../../locales/ar/chat.json' with { type: 'json' };
import arCourse from '../../locales/ar/course.json' with { type: 'json' };

const en = { ...enEngine, ...enPractice, ...enPages, ...enChat, ...enCourse };
const es = { ...esEngine, ...esPractice, ...esPages, ...esChat, ...esCourse };
const pt = { ...ptEngine, ...ptPractice, ...ptPages, ...ptChat, ...ptCourse };
const zh = { ...zhEngine, ...zhPractice, ...zhPages, ...zhChat, ...zhCourse };
const ar = { ...arEngine, ...arPractice, ...arPages, ...arChat, ...arCourse };

export { en, es, pt as 'pt-BR', zh as 'zh-Hans', ar };
