export { advise } from "@parlor/server/bot-worker";
