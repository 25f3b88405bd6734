// Each sending makes a few more replacements, and leads back here while any are left.
document.querySelector("#backlog").submit();
