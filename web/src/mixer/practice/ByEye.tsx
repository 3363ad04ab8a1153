import { Practice } from "./Practice.tsx";

export { messages } from "./messages.ts";

export const Page = () => <Practice />;
