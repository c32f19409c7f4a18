"""What a judge is asked, its raw answers, and the stage that reads them. Nothing here calls a judge."""
