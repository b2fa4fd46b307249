-- The options that have no column of their own, as a JSON object.
ALTER TABLE link ADD COLUMN more_options MEDIUMTEXT;
