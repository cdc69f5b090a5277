import start from "./pete-client.js";

start();
