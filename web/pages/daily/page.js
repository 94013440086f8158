// The script of `/` and of each day's page.
import { startPage } from "../../play/start-page.js";
import { showDay } from "./show-day.js";

startPage(showDay);
