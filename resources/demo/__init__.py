"""The names under which the manual first gave the stand-in for qm. It lives in `standin`."""
