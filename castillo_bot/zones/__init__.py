"""Time zones: finding one by its city, and whose calendar a day or a month goes by."""
