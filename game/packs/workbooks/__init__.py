"""Excel's and LibreOffice's own files, as rows of the text that their cells show."""
